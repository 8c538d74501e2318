- id: fawatih-al-salawat-al-ahmadiyya
  name:
    ar: فواتح الصلوات الأحمدية في لوائح مدائح الذات المحمدية
    en: Fawatih al-Salawat al-Ahmadiyya fi Lawa'ih Mada'ih al-Dhat al-Muhammadiyya
    translit: Fawātiḥ al-ṣalawāt al-Aḥmadīyah fī lawāʼiḥ madāʼiḥ al-dhāt al-Muḥammadīyah
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/155
      for:
        - author
      says:
        name: فواتح الصلوات الأحمدية في لوائح مدائح الذات الأحمدية
    - work: idah
      at: 2/202
      for:
        - name
        - author
    - work: kahhala
      at: 2/12
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irshad-ila-sabil-al-rashad-abu-al-mawahib-al-shinnawi
  name:
    ar: الإرشاد إلى سبيل الرشاد لأبي المواهب الشناوي
    en: al-Irshad ila Sabil al-Rashad li-Abi al-Mawahib al-Shinnawi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
    - work: idah
      at: 1/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-ikhtisas-wa-ma
  name:
    ar: خلاصة الاختصاص وما للكل من الخواص
    en: Khulasat al-Ikhtisas wa-ma li-l-Kull min al-Khawass
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
    - work: idah
      at: 1/433
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifadat-al-jud-fi-wahdat-al-wujud
  name:
    ar: إفاضة الجود في وحدة الوجود
    en: Ifadat al-Jud fi Wahdat al-Wujud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
    - work: idah
      at: 1/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqlid-al-farid-fi-tajrid-al-tawhid
  name:
    ar: الإقليد الفريد في تجريد التوحيد
    en: al-Iqlid al-Farid fi Tajrid al-Tawhid
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/155
      for:
        - author
    - work: idah
      at: 1/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sadihat-al-azal-wa-sanihat-al-nuzul
  name:
    ar: صادحة الأزل وسانحة النزل
    en: Sadihat al-Azal wa-Sanihat al-Nuzul
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
    - work: idah
      at: 2/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: damair-al-sarair-al-ilahiyya
  name:
    ar: ضمائر السرائر الإلهية في بواهر آيات الجواهر الغوثية
    en: Dama'ir al-Sara'ir al-Ilahiyya fi Bawahir Ayat al-Jawahir al-Ghawthiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
    - work: idah
      at: 2/73
      for:
        - name
        - author
  review:
    status: model-labelled
