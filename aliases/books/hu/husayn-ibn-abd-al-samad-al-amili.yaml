- id: al-iqd-al-husayni
  name:
    ar: العقد الحسيني
    en: al-Iqd al-Husayni
    translit: al-ʻIqd al-Ḥusaynī
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0984HusaynBinCabdSamadCamili.CiqdHusayni
  sources:
    - work: tdv
      at: harisi-huseyin-b-abdussamed
      for:
        - name
        - author
    - work: openiti
      at: 0984HusaynBinCabdSamadCamili.CiqdHusayni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-ahl-al-iman
  name:
    ar: تحفة أهل الإيمان في قبلة عراق العجم وخراسان
    en: Tuhfat Ahl al-Iman fi Qiblat Iraq al-Ajam wa-Khurasan
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/320
      for:
        - author
      says:
        name: ثقة أهل الايمان في قبلة عراق العجم وخراسان
    - work: idah
      at: 1/346
      for:
        - author
  review:
    status: model-labelled

- id: wusul-al-akhyar-ila-usul-al-akhbar
  name:
    ar: وصول الأخيار إلى أصول الأخبار
    en: Wusul al-Akhyar ila Usul al-Akhbar
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 0984HusaynBinCabdSamadCamili.WusulAkhyar
  sources:
    - work: openiti
      at: 0984HusaynBinCabdSamadCamili.WusulAkhyar
      for:
        - name
        - author
  review:
    status: model-labelled
