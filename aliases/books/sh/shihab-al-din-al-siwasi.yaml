- id: uyun-al-tafasir
  name:
    ar: عيون التفاسير للفضلاء السماسير
    en: Uyun al-Tafasir li-l-Fudala al-Samasir
    translit: ʻUyūn al-tafāsīr lil-fuḍalāʼ al-samāsīr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: sehabeddin-sivasi
      for:
        - name
        - author
  review:
    status: model-labelled
