- id: sabaik-al-dhahab
  name:
    ar: سبائك الذهب في معرفة قبائل العرب
    en: Saba'ik al-Dhahab fi Ma'rifat Qaba'il al-Arab
    translit: Sabāʼik al-dhahab fī maʻrifat qabāʼil al-ʻArab
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itibar-fi-haml-al-asfar
  name:
    ar: الاعتبار في حمل الأسفار
    en: al-I'tibar fi Haml al-Asfar
    translit: al-Iʻtibār fī ḥaml al-asfār
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled
