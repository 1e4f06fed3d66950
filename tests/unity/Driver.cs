// Takes a bake's constants and the path of its bytes. Answers each line of input, which is x, z and seconds, with JSON.
// A line may also be `wind SPEED`, or `hull X Z SECONDS WIDTH HEIGHT LENGTH` for a step of a wake.

using System;
using System.Globalization;
using System.IO;
using System.Runtime.Serialization.Json;
using System.Text;
using UnityEngine;
using Waterbake;

static class Driver
{
    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var waves = (Waves)new DataContractJsonSerializer(typeof(Waves)).ReadObject(new MemoryStream(Encoding.UTF8.GetBytes(arguments[0])));
        waves.Load(File.ReadAllBytes(arguments[1]));
        var wakes = new Wakes();
        for (string line; (line = Console.ReadLine()) != null;)
        {
            double[] numbers = Array.ConvertAll(line.TrimStart("windhull ".ToCharArray()).Split(' '), double.Parse);
            float[] own = Array.ConvertAll(numbers, number => (float)number);
            if (line.StartsWith("wind"))
                waves.Wind = own[0];
            if (line.StartsWith("hull"))
            {
                wakes.Add(waves, new Vector3(own[0], 0, own[1]), new Vector3(own[3], own[4], own[5]), numbers[2]);
                wakes.Follow(numbers[2], place => waves.CurrentAt(place.x, place.z));
            }
            if (char.IsLetter(line[0]))
                continue;
            double x = numbers[0], z = numbers[1], seconds = numbers[2];
            float height = waves.HeightAt(x, z, seconds, 1) + wakes.HeightAt(x, z, seconds, null);
            object normal = waves.NormalAt(x, z, seconds, 1), velocity = waves.VelocityAt(x, z, seconds, 1);
            Console.WriteLine("{\"height\": " + height + ", \"normal\": " + normal + ", \"velocity\": " + velocity + "}");
        }
    }
}
