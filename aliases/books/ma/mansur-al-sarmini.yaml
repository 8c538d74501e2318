- id: kashf-al-sutur-al-musdala
  name:
    ar: كشف الستور المسدلة عن أوجه أسرار البسملة
    en: Kashf al-Sutur al-Musdala an Awjuh Asrar al-Basmala
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-litham-wa-l-sutur
  name:
    ar: كشف اللثام والستور عن مخدرات أرباب الصدور
    en: Kashf al-Litham wa-l-Sutur an Mukhaddarat Arbab al-Sudur
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 13/22
      for:
        - name
        - author
  review:
    status: model-labelled
