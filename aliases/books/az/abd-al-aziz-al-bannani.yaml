- id: al-qawl-al-muhaqqaq
  name:
    ar: القول المحقق في تحرير طلاق العوام المطلق
    en: al-Qawl al-Muhaqqaq fi Tahrir Talaq al-Awamm al-Mutlaq
    translit: al-Qawl al-muḥaqqaq fī taḥrīr ṭalāq al-ʻawāmm al-muṭlaq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/257
      for:
        - name
        - author
  review:
    status: model-labelled
