id: fattahi-al-naysaburi
name:
  ar: فتاحي النيسابوري
  en: Fattahi al-Naysaburi
died: 852
prominence: 2
regions:
  - khurasan
ids:
  viaf: "71533966"
  tdv: fettahi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
