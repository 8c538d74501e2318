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
sources:
  - work: hadiyya
    at: 1/655
    says:
      died: 660
  - work: tdv
    at: cuzcani-minhac-i-sirac
    for:
      - name
review:
  status: model-labelled
