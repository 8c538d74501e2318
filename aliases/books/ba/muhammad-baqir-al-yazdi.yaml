- id: sharh-al-maqala-al-ashira-min-tahrir-usul-uqlidis
  name:
    ar: شرح المقالة العاشرة من تحرير أصول أقليدس
    en: Sharh al-Maqala al-Ashira min Tahrir Usul Uqlidis
    translit: Sharḥ al-maqālah al-ʻāshirah min Taḥrīr Uṣūl Uqlīdis
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: muhammed-bakir-yezdi
      for:
        - name
        - author
  review:
    status: model-labelled
