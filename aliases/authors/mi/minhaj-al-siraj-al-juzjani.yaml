id: minhaj-al-siraj-al-juzjani
name:
  ar: منهاج السراج الجوزجاني
  en: Minhaj al-Siraj al-Juzjani
died: after 658
prominence: 2
regions:
  - south-asia
ids:
  tdv: cuzcani-minhac-i-sirac
review:
  status: model-labelled
