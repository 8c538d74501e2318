- id: al-risala-al-waziriyya-li-yaqub-ibn-killis
  name:
    ar: الرسالة الوزيرية ليعقوب بن كلس
    en: al-Risala al-Waziriyya li-Ya'qub ibn Killis
    translit: al-Risālah al-Wazīrīyah li-Yaʻqūb ibn Killis
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: ibn-killis
      for:
        - name
        - author
  review:
    status: model-labelled
