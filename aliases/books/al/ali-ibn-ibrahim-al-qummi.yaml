- id: tafsir-al-qummi
  name:
    ar: تفسير القمي
    en: Tafsir al-Qummi
    translit: Tafsīr al-Qummī
  attribution: disputed
  attribution_note: The extant text is a pupil's redaction, mixed with the commentary of Abu al-Jarud.
  genres:
    - tafsir
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/678
      for:
        - author
    - work: kahhala
      at: 7/9
      for:
        - author
  review:
    status: model-labelled
