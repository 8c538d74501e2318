- id: al-shawqiyyat
  name:
    ar: الشوقيات
    en: al-Shawqiyyat
    translit: al-Shawqīyāt
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - ديوان أحمد شوقي
      - ديوان شوقي
    english-gloss:
      - The Collected Poems of Ahmad Shawqi
  ids:
    openiti: 1359AhmadShawqi.Shawqiyyat
  sources:
    - work: kahhala
      at: 1/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aswaq-al-dhahab
  name:
    ar: أسواق الذهب
    en: Aswaq al-Dhahab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8188
  ids:
    openiti: 1359AhmadShawqi.AswaqDhahab
  sources:
    - work: kahhala
      at: 1/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masra-kliyubatra
  name:
    ar: مصرع كليوباترا
    en: Masra Kliyubatra
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
