- id: al-azhar-fi-fiqh-al-aimma
  name:
    ar: الأزهار في فقه الأئمة الأطهار
    en: al-Azhar fi Fiqh al-A'imma al-Athar
  genres:
    - zaydi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الأزهار
    popular-name:
      - متن الأزهار
  note: "Shamela has no separate copy, but has a commentary on it: al-Sayl al-Jarrar."
  review:
    status: model-labelled

- id: al-bahr-al-zakhkhar-ibn-al-murtada
  name:
    ar: البحر الزخار الجامع لمذاهب علماء الأمصار
    en: al-Bahr al-Zakhkhar al-Jami li-Madhahib Ulama al-Amsar
  genres:
    - zaydi-fiqh
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - البحر الزخار
  review:
    status: model-labelled

- id: tabaqat-al-mutazila-ibn-al-murtada
  name:
    ar: طبقات المعتزلة
    en: Tabaqat al-Mu'tazila
  genres:
    - biography
    - sects
  prominence: 2
  review:
    status: model-labelled
