- id: tabsirat-al-mubtadi-wa-tadhkirat-al-muntahi-li-sibt-al-khayyat
  name:
    ar: تبصرة المبتدي وتذكرة المنتهي لسبط الخياط
    en: Tabsirat al-Mubtadi wa-Tadhkirat al-Muntahi li-Sibt al-Khayyat
    translit: Tabṣirat al-mubtadī wa-tadhkirat al-muntahī li-Sibṭ al-Khayyāṭ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/338
      for:
        - name
        - author
    - work: hadiyya
      at: 1/455
      for:
        - name
        - author
    - work: kahhala
      at: 6/86
      for:
        - name
        - author
    - work: tdv
      at: sibtul-hayyat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-al-qiraat-al-sab
  name:
    ar: الإيجاز في القراءات السبع
    en: al-Ijaz fi al-Qira'at al-Sab
    translit: al-Ījāz fī al-qirāʼāt al-sabʻ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/206
      for:
        - name
        - author
    - work: hadiyya
      at: 1/455
      for:
        - author
    - work: kahhala
      at: 6/86
      for:
        - name
        - author
    - work: tdv
      at: sibtul-hayyat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iradat-al-talib-wa-ifadat-al-wahib
  name:
    ar: إرادة الطالب وإفادة الواهب
    en: Iradat al-Talib wa-Ifadat al-Wahib
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/455
      for:
        - name
        - author
    - work: kashf
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled
