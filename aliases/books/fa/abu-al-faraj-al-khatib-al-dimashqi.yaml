- id: al-fuyudat-al-hisan
  name:
    ar: الفيوضات الحسان بنصائح الولدان
    en: al-Fuyudat al-Hisan bi-Nasa'ih al-Wildan
    translit: al-Fuyūḍāt al-ḥisān bi-naṣāʼiḥ al-wildān
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/393
      for:
        - name
        - author
    - work: idah
      at: 2/217
      for:
        - name
        - author
    - work: kahhala
      at: 8/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-al-tanzil-fi-tafsir-al-quran-al-jalil
  name:
    ar: فوائد التنزيل في تفسير القرآن الجليل
    en: Fawa'id al-Tanzil fi Tafsir al-Qur'an al-Jalil
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 10/183
      for:
        - name
        - author
    - work: hadiyya
      at: 2/393
      for:
        - name
        - author
    - work: idah
      at: 2/204
      for:
        - name
        - author
  review:
    status: model-labelled
