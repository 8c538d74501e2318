- id: kifayat-al-talib-al-rabbani
  name:
    ar: كفاية الطالب الرباني
    en: Kifayat al-Talib al-Rabbani
    translit: Kifāyat al-ṭālib al-rabbānī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - كفاية الطالب الرباني لرسالة ابن أبي زيد القيرواني
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyat al-Adawi ala Kifayat al-Talib al-Rabbani."
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-izziyya
  name:
    ar: المقدمة العزية للجماعة الأزهرية
    en: al-Muqaddima al-Izziyya
    translit: al-Muqaddimah al-ʻIzzīyah lil-jamāʻah al-Azharīyah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المقدمة العزية
    popular-name:
      - متن العزية
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-salik-ala-madhhab-malik
  name:
    ar: عمدة السالك على مذهب مالك
    en: Umdat al-Salik ala Madhhab Malik
    translit: ʻUmdat al-sālik ʻalá madhhab Mālik
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/230
      for:
        - name
        - author
  review:
    status: model-labelled
