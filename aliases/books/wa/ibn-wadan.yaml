- id: al-arbaun-al-wadaniyya
  name:
    ar: الأربعون الودعانية
    en: al-Arba'un al-Wad'aniyya
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 12882
    - shamela: 30584
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0494AbuNasrIbnWadcan.ArbacunaWadcaniyya
  sources:
    - work: kahhala
      at: 11/26
      for:
        - name
        - author
  review:
    status: model-labelled
