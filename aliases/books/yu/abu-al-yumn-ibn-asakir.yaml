- id: ahadith-al-safar
  name:
    ar: أحاديث السفر
    en: Ahadith al-Safar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26669
      editor: رياض حسين الطائي
      publisher: دار المغني
      place: الرياض
      year: 1425/2004
  ids:
    openiti: 0686AbuYamanIbnCasakir.AhadithSafar
  sources:
    - work: openiti
      at: 0686AbuYamanIbnCasakir.AhadithSafar
      for:
        - author
    - work: shamela
      at: "26669"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-shahr-ramadan
  name:
    ar: أحاديث شهر رمضان
    en: Ahadith Shahr Ramadan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26723
      editor: علي بن حسن بن علي بن عبد الحميد الحلبي الأثري
      publisher: دار ابن عفان
      year: 1418/1998
  sources:
    - work: shamela
      at: "26723"
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-al-zair-wa-itraf-al-muqim-li-al-sair
  name:
    ar: إتحاف الزائر وإطراف المقيم للسائر
    en: Ithaf al-Za'ir wa-Itraf al-Muqim li-l-Sa'ir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26764
      editor: حسين محمد علي شكري
      publisher: دار الأرقم بن أبي الأرقم
  ids:
    openiti: 0686AbuYamanIbnCasakir.IthafZair
  sources:
    - work: kashf
      at: 1/6
      for:
        - author
  review:
    status: model-labelled
