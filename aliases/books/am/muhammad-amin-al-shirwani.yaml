- id: tafsir-surat-al-fath-li-muhammad-amin-al-shirwani
  name:
    ar: تفسير سورة الفتح لمحمد أمين الشرواني
    en: Tafsir Surat al-Fath li-Muhammad Amin al-Shirwani
    translit: Tafsīr Sūrat al-Fatḥ li-Muḥammad Amīn al-Shirwānī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: sirvani-sadreddinzade
      for:
        - name
        - author
  review:
    status: model-labelled
