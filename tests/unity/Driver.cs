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
        byte[] bytes = File.ReadAllBytes(arguments[1]);
        waves.Halves = new ushort[bytes.Length / 2];
        Buffer.BlockCopy(bytes, 0, waves.Halves, 0, bytes.Length);
        Array.ForEach(waves.bodies, body => body.Bytes = bytes);
        for (string line; (line = Console.ReadLine()) != null;)
        {
            double[] numbers = Array.ConvertAll(line.Split(' '), double.Parse);
            float x = (float)numbers[0], z = (float)numbers[1];
            Body body = Body.At(waves.bodies, x, z);
            object height = body?.LevelAt(x, z) ?? waves.HeightAt(x, z, numbers[2], 1), normal = body?.NormalAt(x, z) ?? waves.NormalAt(x, z, numbers[2], 1);
            object velocity = body?.VelocityAt(x, z) ?? waves.VelocityAt(x, z, numbers[2], 1);
            Console.WriteLine("{\"height\": " + height + ", \"normal\": " + normal + ", \"velocity\": " + velocity + "}");
        }
    }
}
