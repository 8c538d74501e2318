- id: sharh-kitab-al-makhudhat-li-arshimidis-li-ali-ibn-ahmad-al-nasawi
  name:
    ar: شرح كتاب المأخوذات لأرشميدس لعلي بن أحمد النسوي
    en: Sharh Kitab al-Ma'khudhat li-Arshimidis li-Ali ibn Ahmad al-Nasawi
    translit: Sharḥ Kitāb al-Maʼkhūdhāt li-Arshimīdis li-ʻAlī ibn Aḥmad al-Nasawī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: nesevi-ali-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishba-fi-sharh-al-shakl-al-qatta
  name:
    ar: الإشباع في شرح الشكل القطاع
    en: al-Ishba fi Sharh al-Shakl al-Qatta
    translit: al-Ishbāʻ fī sharḥ al-shakl al-qaṭṭāʻ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: nesevi-ali-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
