- id: al-jawab-al-abi
  name:
    ar: الجواب الأبي في صحة الطلاق مع الكلام القليل وإن كان بالأجنبي
    en: al-Jawab al-Abi fi Sihhat al-Talaq ma'a al-Kalam al-Qalil wa-in Kana bi-l-Ajnabi
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/207
      for:
        - name
        - author
    - work: hadiyya
      at: 1/636
      for:
        - name
        - author
    - work: idah
      at: 1/371
      for:
        - name
        - author
  review:
    status: model-labelled
