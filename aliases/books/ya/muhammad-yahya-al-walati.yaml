- id: isal-al-salik-fi-usul-al-imam-malik
  name:
    ar: إيصال السالك في أصول الإمام مالك
    en: Isal al-Salik fi Usul al-Imam Malik
  genres:
    - usul-al-fiqh
  prominence: 1
  ids:
    openiti: 1330MuhammadYahyaWalati.IsalSalik
  sources:
    - work: openiti
      at: 1330MuhammadYahyaWalati.IsalSalik
      for:
        - name
        - author
  review:
    status: model-labelled
