- id: tanwir-al-duha
  name:
    ar: تنوير الضحى في تفسير سورة والضحى
    en: Tanwir al-Duha fi Tafsir Surat wa-l-Duha
    translit: Tanwīr al-ḍuḥá fī tafsīr Sūrat wa-al-Ḍuḥá
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kashf
      at: 1/501
      for:
        - author
      says:
        name: تنوير الضحى في تفسير والضحى
    - work: hadiyya
      at: 2/234
      for:
        - name
        - author
    - work: kahhala
      at: 12/7
      for:
        - author
      says:
        name: تنوير الضحى في تفسير والضحى
  review:
    status: model-labelled
