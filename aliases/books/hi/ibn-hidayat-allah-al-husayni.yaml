- id: tabaqat-al-shafiiyya-li-ibn-hidayat-allah-al-husayni
  name:
    ar: طبقات الشافعية لابن هداية الله الحسيني
    en: Tabaqat al-Shafi'iyya li-Ibn Hidayat Allah al-Husayni
    translit: Ṭabaqāt al-Shāfiʻīyah li-Ibn Hidāyat Allāh al-Ḥusaynī
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1014IbnHidayaHusayni.TabaqatShaficiyya
  sources:
    - work: openiti
      at: 1014IbnHidayaHusayni.TabaqatShaficiyya
      for:
        - name
        - author
  review:
    status: model-labelled
