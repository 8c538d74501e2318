- id: al-siham-al-mariqa
  name:
    ar: السهام المارقة في كبد الزنادقة
    en: al-Siham al-Mariqa fi Kabid al-Zanadiqa
    translit: al-Sihām al-māriqah fī kabid al-zanādiqah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1010
      for:
        - name
        - author
    - work: hadiyya
      at: 1/385
      for:
        - name
        - author
    - work: kahhala
      at: 4/213
      for:
        - name
        - author
    - work: tdv
      at: ibnud-deyri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-nayyirat-fi-wusul-thawab-al-taa-ila-al-amwat
  name:
    ar: الكواكب النيرات في وصول ثواب الطاعة إلى الأموات
    en: al-Kawakib al-Nayyirat fi Wusul Thawab al-Ta'a ila al-Amwat
    translit: al-Kawākib al-nayyirāt fī wuṣūl thawāb al-ṭāʻah ilá al-amwāt
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1522
      for:
        - author
    - work: kahhala
      at: 4/213
      for:
        - name
        - author
  review:
    status: model-labelled
