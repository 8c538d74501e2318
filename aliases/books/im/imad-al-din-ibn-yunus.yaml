- id: al-muhit-fi-al-jam-bayna-al-muhadhdhab-wa-al-wasit
  name:
    ar: المحيط في الجمع بين المهذب والوسيط
    en: al-Muhit fi al-Jam bayna al-Muhadhdhab wa-l-Wasit
    translit: al-Muḥīṭ fī al-jamʻ bayna al-Muhadhdhab wa-al-Wasīṭ
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1620
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: kahhala
      at: 12/143
      for:
        - name
        - author
  review:
    status: model-labelled
