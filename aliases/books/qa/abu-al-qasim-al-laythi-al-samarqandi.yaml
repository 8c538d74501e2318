- id: faraid-al-fawaid
  name:
    ar: فرائد الفوائد لتحقيق معاني الاستعارات
    en: Fara'id al-Fawa'id li-Tahqiq Ma'ani al-Isti'arat
    translit: Farāʼid al-fawāʼid li-taḥqīq maʻānī al-istiʻārāt
  genres:
    - rhetoric
  prominence: 2
  aliases:
    popular-name:
      - الرسالة السمرقندية
  sources:
    - work: tdv
      at: semerkandi-ebul-kasim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-al-mutawwal-li-abi-al-qasim-al-laythi-al-samarqandi
  name:
    ar: حاشية على المطول لأبي القاسم الليثي السمرقندي
    en: Hashiya ala al-Mutawwal li-Abi al-Qasim al-Laythi al-Samarqandi
    translit: Ḥāshiyah ʻalá al-Muṭawwal li-Abī al-Qāsim al-Laythī al-Samarqandī
  genres:
    - rhetoric
  prominence: 2
  relations:
    gloss-on:
      - al-mutawwal
  sources:
    - work: tdv
      at: semerkandi-ebul-kasim
      for:
        - name
        - author
  review:
    status: model-labelled
