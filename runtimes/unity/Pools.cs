using UnityEngine;

namespace Waterbake
{
    /// <summary>Pools of one bake that touch show the waves of the first of them, so that they join up.</summary>
    static class Pools
    {
        // Metres by which two edges may miss each other.
        const float Slack = 0.01f;

        /// <summary>The water at whose position this one's waves have their origin.</summary>
        public static Water Anchor(Water pool)
        {
            return (Touches(pool) ? Water.All.Find(other => IsAlike(pool, other) && Touches(other)) : null) ?? pool;
        }

        static bool IsAlike(Water pool, Water other)
        {
            Transform a = pool.transform, b = other.transform;
            bool isPlacedAlike = a.eulerAngles == b.eulerAngles && a.lossyScale == b.lossyScale && Mathf.Abs(a.position.y - b.position.y) < Slack;
            return isPlacedAlike && other.bake == pool.bake && !pool.IsOcean && !other.IsOcean;
        }

        static bool Touches(Water pool)
        {
            foreach (Water other in Water.All)
            {
                if (other == pool || !IsAlike(pool, other))
                    continue;
                Vector3 away = pool.Axes.inverse.MultiplyVector(other.transform.position - pool.transform.position);
                if (Mathf.Abs(away.x) < (pool.size.x + other.size.x) / 2 + Slack && Mathf.Abs(away.z) < (pool.size.y + other.size.y) / 2 + Slack)
                    return true;
            }
            return false;
        }
    }
}
