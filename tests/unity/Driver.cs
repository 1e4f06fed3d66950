// Takes a bake's constants and the path of its bytes. Answers each line of input, which is x, z and seconds, with JSON.

using System;
using System.Globalization;
using System.IO;
using System.Runtime.Serialization.Json;
using System.Text;
using Waterbake;

static class Driver
{
    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var waves = (Waves)new DataContractJsonSerializer(typeof(Waves)).ReadObject(new MemoryStream(Encoding.UTF8.GetBytes(arguments[0])));
        waves.Load(File.ReadAllBytes(arguments[1]));
        for (string line; (line = Console.ReadLine()) != null;)
        {
            double[] numbers = Array.ConvertAll(line.Split(' '), double.Parse);
            double x = numbers[0], z = numbers[1], seconds = numbers[2];
            object height = waves.HeightAt(x, z, seconds, 1), normal = waves.NormalAt(x, z, seconds, 1), velocity = waves.VelocityAt(x, z, seconds, 1);
            Console.WriteLine("{\"height\": " + height + ", \"normal\": " + normal + ", \"velocity\": " + velocity + "}");
        }
    }
}
