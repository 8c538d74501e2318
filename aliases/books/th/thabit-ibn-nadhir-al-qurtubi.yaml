- id: al-jihad-li-thabit-ibn-nadhir-al-qurtubi
  name:
    ar: الجهاد لثابت بن نذير القرطبي
    en: al-Jihad li-Thabit ibn Nadhir al-Qurtubi
    translit: al-Jihād li-Thābit ibn Nadhīr al-Qurṭubī
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/248
      for:
        - name
        - author
    - work: kahhala
      at: 3/103
      for:
        - name
        - author
  review:
    status: model-labelled
