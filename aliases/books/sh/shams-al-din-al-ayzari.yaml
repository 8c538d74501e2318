- id: tahdhib-al-akhlaq
  name:
    ar: تهذيب الأخلاق بذكر مسائل الخلاف والاتفاق
    en: Tahdhib al-Akhlaq bi-Dhikr Masa'il al-Khilaf wa-l-Ittifaq
    translit: Tahdhīb al-akhlāq bi-dhikr masāʼil al-khilāf wa-al-ittifāq
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-siyar-wa-raghaib-al-fikar
  name:
    ar: غرائب السير ورغائب الفكر
    en: Ghara'ib al-Siyar wa-Ragha'ib al-Fikar
    translit: Gharāʼib al-siyar wa-raghāʼib al-fikar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kahhala
      at: 11/191
      for:
        - name
        - author
  review:
    status: model-labelled
