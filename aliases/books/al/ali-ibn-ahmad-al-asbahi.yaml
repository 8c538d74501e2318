- id: muin-ahl-al-taqwa
  name:
    ar: معين أهل التقوى على التدريس والفتوى
    en: Mu'in Ahl al-Taqwa ala al-Tadris wa-l-Fatwa
    translit: Muʻīn ahl al-taqwá ʻalá al-tadrīs wa-al-fatwá
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1744
      for:
        - name
        - author
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
    - work: kahhala
      at: 7/11
      for:
        - author
      says:
        name: معين أهل الفتوى على التدريس والفتوى
  review:
    status: model-labelled
