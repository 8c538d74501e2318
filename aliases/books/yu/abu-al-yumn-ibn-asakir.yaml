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
  ids:
    openiti: 0686AbuYamanIbnCasakir.AhadithSafar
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
  ids:
    openiti: 0686AbuYamanIbnCasakir.IthafZair
  review:
    status: model-labelled
