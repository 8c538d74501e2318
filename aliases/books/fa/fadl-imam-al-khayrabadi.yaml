- id: al-mirqat-al-mizaniyya
  name:
    ar: المرقاة الميزانية
    en: al-Mirqat al-Mizaniyya
    translit: al-Mirqāh al-mīzānīyah
  genres:
    - logic
  prominence: 2
  sources:
    - work: tdv
      at: fazl-i-imam-hayrabadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-shifa-li-fadl-imam-al-khayrabadi
  name:
    ar: تلخيص الشفاء لفضل إمام الخيرآبادي
    en: Talkhis al-Shifa li-Fadl Imam al-Khayrabadi
    translit: Talkhīṣ al-Shifāʼ li-Faḍl Imām al-Khayrābādī
  genres:
    - philosophy
  prominence: 2
  relations:
    abridgement-of:
      - al-shifa-ibn-sina
  sources:
    - work: tdv
      at: fazl-i-imam-hayrabadi
      for:
        - name
        - author
  review:
    status: model-labelled
