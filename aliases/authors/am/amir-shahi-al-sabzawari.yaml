id: amir-shahi-al-sabzawari
name:
  ar: أمير شاهي السبزواري
  en: Amir Shahi al-Sabzawari
died: 857
prominence: 2
regions:
  - khurasan
ids:
  viaf: "26536597"
sources:
  - work: hadiyya
    at: 2/471
    for:
      - died
review:
  status: model-labelled
