- id: imraa-inda-nuqtat-al-sifr
  name:
    ar: امرأة عند نقطة الصفر
    en: Imra'a inda Nuqtat al-Sifr
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Woman at Point Zero
  review:
    status: model-labelled

- id: al-wajh-al-ari-li-al-mara-al-arabiyya
  name:
    ar: الوجه العاري للمرأة العربية
    en: al-Wajh al-Ari li-l-Mar'a al-Arabiyya
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - The Hidden Face of Eve
  review:
    status: model-labelled
