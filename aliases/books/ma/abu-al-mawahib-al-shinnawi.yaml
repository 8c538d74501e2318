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
        - name
        - author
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
