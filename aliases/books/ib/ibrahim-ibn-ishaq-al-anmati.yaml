- id: tafsir-al-anmati
  name:
    ar: تفسير الأنماطي
    en: Tafsir al-Anmati
    translit: Tafsīr al-Anmāṭī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kashf
      at: 1/443
      for:
        - name
        - author
  review:
    status: model-labelled
