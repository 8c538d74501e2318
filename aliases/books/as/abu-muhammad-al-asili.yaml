- id: al-dalail-ala-ummahat-al-masail
  name:
    ar: الدلائل على أمهات المسائل
    en: al-Dala'il ala Ummahat al-Masa'il
    translit: al-Dalāʼil ʻalá ummahāt al-masāʼil
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/448
      for:
        - name
        - author
    - work: idah
      at: 1/477
      for:
        - name
        - author
  review:
    status: model-labelled
