- id: jawahir-al-asrar-li-adhari-al-tusi
  name:
    ar: جواهر الأسرار لآذري الطوسي
    en: Jawahir al-Asrar li-Adhari al-Tusi
    translit: Jawāhir al-asrār li-Ādharī al-Ṭūsī
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/612
      for:
        - name
        - author
    - work: hadiyya
      at: 1/337
      for:
        - name
        - author
    - work: kahhala
      at: 4/80
      for:
        - name
        - author
    - work: fihrist
      at: work_8417
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: gharaib-al-dunya
  name:
    ar: غرائب الدنيا
    en: Ghara'ib al-Dunya
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_3502
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
