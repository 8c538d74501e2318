- id: al-dars-al-tamm
  name:
    ar: الدرس التام في التاريخ العام
    en: al-Dars al-Tamm fi al-Tarikh al-Amm
    translit: al-Dars al-tāmm fī al-tārīkh al-ʻāmm
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 1/471
      for:
        - name
        - author
    - work: kahhala
      at: 6/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-ahl-al-asr-bi-muntaqa-tarikh-muhyi-misr
  name:
    ar: منحة أهل العصر بمنتقى تاريخ محيي مصر
    en: Minhat Ahl al-Asr bi-Muntaqa Tarikh Muhyi Misr
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 6/78
      for:
        - author
      says:
        name: منحة أهل العصر بمنتقى تاريخ محبي مصر
    - work: hadiyya
      at: 1/491
      for:
        - name
        - author
  review:
    status: model-labelled
