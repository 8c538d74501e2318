- id: al-hulal-al-zanjafuriyya
  name:
    ar: الحلل الزنجفورية في أجوبة الأسئلة الطيفورية
    en: al-Hulal al-Zanjafuriyya fi Ajwibat al-As'ila al-Tayfuriyya
    translit: al-Ḥulal al-zanjafūrīyah fī ajwibat al-asʼilah al-Ṭayfūrīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 1/418
      for:
        - name
        - author
    - work: kahhala
      at: 8/310
      for:
        - name
        - author
    - work: tdv
      at: ekensus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jaysh-al-aramram-al-khumasi
  name:
    ar: الجيش العرمرم الخماسي في دولة أولاد مولانا علي السجلماسي
    en: al-Jaysh al-Aramram al-Khumasi fi Dawlat Awlad Mawlana Ali al-Sijilmasi
    translit: al-Jaysh al-ʻaramram al-khumāsī fī dawlat awlād Mawlānā ʻAlī al-Sijilmāsī
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ekensus
      for:
        - name
        - author
  review:
    status: model-labelled
