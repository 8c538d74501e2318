- id: fusul-al-ara
  name:
    ar: فصول الآراء في شأن الملوك والوزراء
    en: Fusul al-Ara fi Sha'n al-Muluk wa-l-Wuzara
    translit: Fuṣūl al-ārāʼ fī shaʼn al-mulūk wa-al-wuzarāʼ
  language: ota
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/347
      for:
        - name
        - author
    - work: idah
      at: 2/192
      for:
        - name
        - author
    - work: kahhala
      at: 10/67
      for:
        - name
        - author
    - work: tdv
      at: mehmed-serif-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
