- id: zahr-al-riyad-al-zakiyya-al-wafiya
  name:
    ar: زهر الرياض الزكية الوافية بمضمون السمرقندية
    en: Zahr al-Riyad al-Zakiyya al-Wafiya bi-Madmun al-Samarqandiyya
    translit: Zahr al-riyāḍ al-zakīyah al-wāfiyah bi-maḍmūn al-Samarqandīyah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/502
      for:
        - name
        - author
    - work: idah
      at: 1/618
      for:
        - name
        - author
    - work: kahhala
      at: 5/86
      for:
        - name
        - author
  review:
    status: model-labelled
