- id: mawsim-al-hijra-ila-al-shamal
  name:
    ar: موسم الهجرة إلى الشمال
    en: Mawsim al-Hijra ila al-Shamal
    translit: Mawsim al-hijrah ilá al-shamāl
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Season of Migration to the North
  translations:
    - language: fr
      title: Saison de la migration vers le nord
    - language: de
      title: Zeit der Nordwanderung
    - language: tr
      title: Kuzeye Göç Mevsimi
  review:
    status: model-labelled

- id: urs-al-zayn
  name:
    ar: عرس الزين
    en: Urs al-Zayn
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Wedding of Zein
  review:
    status: model-labelled
