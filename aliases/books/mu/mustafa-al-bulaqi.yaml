- id: al-sayf-al-yamani
  name:
    ar: السيف اليماني لمن قال في حل سماع الآلات والأغاني
    en: al-Sayf al-Yamani li-man Qala fi Hill Sama al-Alat wa-l-Aghani
    translit: al-Sayf al-Yamānī li-man qāla fī ḥill samāʻ al-ālāt wa-al-aghānī
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1263IbnRamadanBurullusi.SayfYamani
  sources:
    - work: hadiyya
      at: 2/457
      for:
        - name
        - author
    - work: idah
      at: 2/37
      for:
        - name
        - author
    - work: kahhala
      at: 12/252
      for:
        - name
        - author
    - work: openiti
      at: 1263IbnRamadanBurullusi.SayfYamani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khutab-al-saniyya-li-l-juma-al-husayniyya
  name:
    ar: الخطب السنية للجمع الحسينية
    en: al-Khutab al-Saniyya li-l-Juma al-Husayniyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/252
      for:
        - name
        - author
    - work: hadiyya
      at: 2/457
      for:
        - name
        - author
  review:
    status: model-labelled
