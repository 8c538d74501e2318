- id: ghayat-al-matlub
  name:
    ar: غاية المطلوب في قراءة خلف وأبي جعفر ويعقوب
    en: Ghayat al-Matlub fi Qira'at Khalaf wa-Abi Ja'far wa-Ya'qub
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/122
      for:
        - name
        - author
    - work: hadiyya
      at: 1/530
      for:
        - author
    - work: kashf
      at: 2/1194
      for:
        - name
        - author
  review:
    status: model-labelled
