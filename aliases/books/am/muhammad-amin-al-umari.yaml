- id: manhal-al-awliya-wa-mashrab-al-asfiya
  name:
    ar: منهل الأولياء ومشرب الأصفياء من سادات الموصل الحدباء
    en: Manhal al-Awliya wa-Mashrab al-Asfiya min Sadat al-Mawsil al-Hadba
    translit: Manhal al-awliyāʼ wa-mashrab al-aṣfiyāʼ min sādāt al-Mawṣil al-ḥadbāʼ
  genres:
    - biography
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: kahhala
      at: 9/294
      for:
        - name
        - author
  review:
    status: model-labelled
