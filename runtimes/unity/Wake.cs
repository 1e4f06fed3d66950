using System.Collections.Generic;
using UnityEngine;

namespace Waterbake
{
    /// <summary>Leaves a wake in whichever water it moves through. Put it at the middle of the hull.</summary>
    public sealed class Wake : MonoBehaviour
    {
        internal static readonly List<Wake> All = new List<Wake>();

        [Tooltip("The hull's width, height and length in metres. It has a wake while it is within its height of the surface.")]
        public Vector3 size = Vector3.one;

        void OnEnable() => All.Add(this);

        void OnDisable() => All.Remove(this);
    }
}
