- id: maathir-al-abrar
  name:
    ar: مآثر الأبرار في تفصيل مجملات جواهر الأخبار
    en: Ma'athir al-Abrar fi Tafsil Mujmalat Jawahir al-Akhbar
    translit: Maʼāthir al-abrār fī tafṣīl mujmalāt Jawāhir al-akhbār
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/227
      for:
        - name
        - author
    - work: idah
      at: 2/418
      for:
        - name
        - author
    - work: kahhala
      at: 11/73
      for:
        - name
        - author
    - work: fihrist
      at: work_1598
      for:
        - name
        - author
  review:
    status: model-labelled
