- id: tabsir-al-rahman-wa-taysir-al-mannan
  name:
    ar: تبصير الرحمن وتيسير المنان
    en: Tabsir al-Rahman wa-Taysir al-Mannan
    translit: Tabṣīr al-Raḥmān wa-taysīr al-Mannān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/730
      for:
        - name
        - author
    - work: kahhala
      at: 7/9
      for:
        - name
        - author
    - work: fihrist
      at: work_4920
      for:
        - name
        - author
  review:
    status: model-labelled
