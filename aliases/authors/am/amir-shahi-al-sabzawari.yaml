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
review:
  status: model-labelled
